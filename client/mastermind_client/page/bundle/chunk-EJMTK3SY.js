import{e as r,g as l,la as o,ma as u,n}from"./chunk-GSPBV3IH.js";var d="breaker",c=class{#i;#r="";#a=null;#t;#h;#e;#s;#l;constructor(s,t,e){this.#h=e,this.#i=(e==null?void 0:e.name)??n.recall("name")??"",this.#e=s,this.#l=t,this.#s=new u(s,t);let{recipes:a}=s,i=a.find(({role:m,settings:f})=>m===d&&!f.mode);this.#t=(e==null?void 0:e.recipe)??i??a[0],this.#s.startFrom(this.#t.settings)}get room(){let{rules:s,settings:t}=this.#s;return{name:this.#i,role:this.#o,password:this.#r||void 0,rules:s,settings:t}}submit(s){s.open(this.room)}draw(){if(this.#h)return this.#d();let s=this.#a!==null||this.#s.hasChanges;return r`
<label class="field">Name
<input required autocomplete="nickname" dir="auto" .value=${this.#i}
@input=${t=>this.#i=t.target.value}>
</label>
${p("Who is playing?",this.#e.recipes,this.#t,t=>this.#c(t))}
${this.#p()}
<details ?open=${this.#t.opens_form||s}>
<summary>Rules and settings</summary>
<div class="stack">${this.#d()}</div>
</details>`}get#n(){let s=this.#s.mode==="duel";return this.#e.roles.filter(({value:t})=>!s||t!=="maker")}get#o(){var t;let s=this.#a??this.#t.role;return((t=this.#n.find(({value:e})=>e===s))==null?void 0:t.value)??d}get#u(){var s;return(s=this.#t.rule_sets)==null?void 0:s.choices.find(({value:t})=>t===this.#s.rules.preset)}#c(s){this.#u&&this.#s.choosePreset(this.#e.presets[0].name),this.#t=s,this.#s.startFrom(s.settings),this.#l()}#p(){if(!this.#t.rule_sets)return l;let{question:s,choices:t}=this.#t.rule_sets;return p(s,t,this.#u,({value:e})=>this.#s.choosePreset(e))}#d(){let s=this.#e.fields.filter(({flag:e})=>e!==""),t=r`
<label class="field">Password
<input type="password" autocomplete="new-password" placeholder="none" .value=${this.#r}
@input=${e=>this.#r=e.target.value}>
</label>`;return r`
${o("Your role",this.#n,this.#o,e=>{this.#a=e,this.#l()})}
${this.#s.draw(s,this.#h?l:t)}`}};function p(h,s,t,e){let a=s.map(i=>r`
<label class="switch" ?data-chosen=${i===t}>
<input type="radio" name=${h} .checked=${i===t}
@change=${()=>e(i)}>
<span>${i.label} <small class="help">${i.description}</small></span>
</label>`);return r`<fieldset class="recipes"><legend>${h}</legend>${a}</fieldset>`}export{c as a};

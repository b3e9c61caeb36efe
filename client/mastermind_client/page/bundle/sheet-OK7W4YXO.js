import{$ as C,I as b,J as $,K as y,R as k,S as v,T as x,U as h,_ as S,a as c,aa as O,b as r,d as n,f as u,g as p,j as f,k as m,ra as R,t as g,y as w}from"./chunk-VPQIGZKB.js";var d=class{view=null;draft=new h(null);notice=null;isWorking=!1;#o=[];#t=[];#r;#i;#s;constructor(t,s,o){this.#r=t,this.#i=s,this.#s=o,s.onActivity=e=>this.#n(e)}get isComposing(){var t,s;return((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.kind)==="code"}begin(){this.#e(this.#r)}edit(t){t(this.draft),this.notify(null)}async answer(){let{draft:t}=this;this.isComposing?t.isFull?await this.#e({type:"act",text:t.code})&&this.edit(()=>t.beginRow()):this.notify(t.reminderToFill):await this.#e({type:"act"})}use(t){this.#e({type:"act",action:t})}notify(t){this.notice=t,this.#s()}followLink(){var t;((t=this.notice)==null?void 0:t.text)===m.message&&this.#i.isOpen&&(this.notice=null)}#n(t){var e;if(!(t.question!==null||t.is_over)||this.#t.length>0)return;this.view=t;let o=((e=t.board)==null?void 0:e.rules.pegs)??0;this.draft.pegs.length!==o&&(this.draft=new h({pegs:Array(o).fill("")}))}async#e(t){if(this.isWorking)return!1;this.isWorking=!0,this.notify(null);let s=await this.#l(t);return(s==null?void 0:s.code)==="no_activity"&&(this.#t=[...this.#o],s=await this.#l(t)),s===null&&this.#o.push(t),this.isWorking=!1,this.notify(s&&{text:s.message,tone:"bad"}),s===null}async#l(t){for(;this.#t.length>0;){let s=await this.#i.request(this.#t[0]);if(s)return s;this.#t.shift()}return this.#i.request(t)}};function T(i){let{board:t,question:s}=i.view??{};if(!t||!s)return L(i);let o=t.remarks.length>0&&i.isComposing;return r`
<div class="play" tabindex="-1" autofocus ?data-needs-height=${o}>
${F(i,t,s)}
${g(t.rules)}
<div class="dock" ?data-composing=${i.isComposing}>
<div class="messages" role="status" tabindex="0">
${t.reminder?r`<p class="strong">${t.reminder}</p>`:n}
${t.remarks.map(e=>D(e,t.won))}
${_(i)}
</div>
${I(i,t,s)}
</div>
</div>`}function L(i){let t=r`<button @click=${()=>i.begin()}>Ask again</button>`;return r`
<div class="play">
<div role="status">${_(i)}</div>
${i.isWorking?n:t}
</div>`}function _({isWorking:i,notice:t}){return t?r`<p class="notice ${t.tone}">${t.text}</p>`:i?r`<p class="muted">Thinking…</p>`:n}function D({text:i,tone:t},s){return s?r`<p class="result" data-won>${i}</p>`:r`<p class="notice hint ${t==="bad"?t:""}">${i}</p>`}function F(i,{rules:t,rows:s,pending:o,highlights:e},l){let a=s.length+1;return r`
<div class="board" data-measured ?data-wide=${t.pegs>b}
?data-by-place=${t.by_place}>
<ol class="rows" tabindex="0" aria-label="Guesses">
${s.map((q,W)=>$(t,q,W+1,{highlights:e}))}
${o?y(t,o,i.isComposing?null:a,""):n}
${i.isComposing?S(i,t,a,l.label):n}
</ol>
</div>`}function I(i,{rules:t},s){let o=s.actions.map(({word:l,label:a})=>r`<button data-subject=${l} @click=${()=>i.use(l)}>${a}</button>`),e=r`
<button class="primary" data-enter @click=${()=>i.answer()}>${s.button}</button>`;return r`
${o.length>0?r`<div class="tools">${o}</div>`:n}
${i.isComposing?[C(i,t),O(i,s)]:e}`}var A=class{#o=new u("activity");closed=this.#o.closed;#t=new f;#r="";#i="";#s;#n;constructor(t,s){this.#n=s,this.#s=new d(t,s,()=>this.redraw()),this.#t.add(window,"keydown",o=>this.#a(o)),this.#t.add(window,"resize",()=>this.redraw()),this.closed.then(()=>this.#t.removeAll()),this.#s.begin()}close(){this.#o.close()}redraw(){var e;let t=this.#s,{view:s}=t;if(s!=null&&s.is_over){this.close();return}t.followLink();let o=r`
<div class="room" .style=${s!=null&&s.board?w(s.board.rules):""} @mousedown=${x}>
<div>${p(this.#n)}</div>
${T(t)}
</div>`;this.#o.show(((e=s==null?void 0:s.board)==null?void 0:e.title)??"One moment",o),c(),this.#e(),this.#l()}#e(){let{view:t,draft:s}=this.#s,o=document.querySelector(".activity .rows"),e=JSON.stringify([t,s,o==null?void 0:o.clientHeight]);e!==this.#r&&(this.#r=e,R(o))}#l(){let t=document.querySelector(".activity .link-trouble"),s=(t==null?void 0:t.textContent)??"";s!==this.#i&&(this.#i=s,t==null||t.scrollIntoView({block:"nearest"}))}#a(t){var o;let s=(o=this.#s.view)==null?void 0:o.board;s&&k(t)&&v(this.#s,s.rules,t)}};export{A as ActivitySheet};

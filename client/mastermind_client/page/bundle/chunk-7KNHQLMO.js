import{b as x}from"./chunk-K3RLLRTV.js";import{G as g,K as S,b as a,d as h,g as $,i as p,j as y,k as f,l as b,n as w,o as k,q as v}from"./chunk-D6NDFLNJ.js";var _="/my/matches",m={text:"Working on it\u2026",tone:"plain"},C=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#t;#e=!1;#i=!1;#s=!1;#r=new y;#n;#a;constructor(t,i,{changesOften:r=!1,afterCardChange:s=_}={}){this.app=t,this.#a=s,this.#n=i,this.asker=new b({opened:()=>this.#l(r),failed:()=>t.redraw()}),this.#r.add(window,"close",()=>this.#o(),{capture:!0}),this.#r.add(window,"storage",()=>this.#c())}close(){this.#s=!0,this.#r.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===m}chosenNumber(t){return Math.max(parseInt(this.choices.get(t)??"")||1,1)}choose(t){for(let[i,r]of Object.entries(t))r?this.choices.set(i,r):this.choices.delete(i);this.#o(),this.app.redraw()}#o(){history.replaceState(history.state,"",N(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#e=!1,t!==this.#t&&(this.#t=t,this.reply=null),this.refusal=null,this.notice=this.reply&&m,this.app.redraw(),t===void 0||this.#i)return;let i=this.#n();this.#i=!0;let{replies:r,refusal:s}=await this.asker.ask(i,t);if(this.#i=!1,!this.#s){if(t!==this.#t||JSON.stringify(i)!==JSON.stringify(this.#n())){await this.refresh();return}this.notice=null,s!==f&&(this.reply=r.find(n=>!u(n))??null,this.remarks=r.filter(u),this.refusal=s,this.#e=s===null),v(()=>this.app.redraw())}}async press(t){let i=this.#t;if(i===void 0||this.isWorking||t.warning&&!await x(t)||i!==this.#t)return null;this.notify(m);let{replies:r,refusal:s}=await this.asker.ask(t.command,i);if(this.#s)return null;let n=r.filter(u).map(({text:c})=>c),o=(s==null?void 0:s.message)??n.join(" ");return this.notify(o?{text:o,tone:s?"bad":"plain"}:null),s===f&&(this.#e=!1),r.filter(({type:c})=>c==="file").forEach(w),s?null:r.filter(c=>!u(c))}async showCard(t){await k(t,{onChange:()=>this.giveWayTo(this.#a)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#c(){this.asker.card!==this.#t&&this.refresh()}#l(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function u({type:e}){return e==="remark"}function N(e,t){let i=t.toString();return i?`${e}?${i}`:e}var L=["unknown_match","no_round","unknown_seat","list_changed","bad_message"],P=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function H(e,{up:t,title:i,draw:r,withoutCard:s,start:n}){let o=()=>a`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${i(e.reply)}</h1>
${e.reply?e.remarks.map(I):h}
${e.reply?r(e.reply):W(e,t,s)}
<div class="top-bar">
${$(e.asker.connection)}
<div role="status">${A(e)}</div>
</div>
</main>
</div>`,c=!1;return{draw:o,settle:()=>{if(document.title=`${i(e.reply)} \xB7 Mastermind`,e.reply&&!c){c=!0;let l=(n==null?void 0:n())??document.querySelector("h1");l==null||l.focus({preventScroll:!0}),l==null||l.scrollIntoView({block:"center"})}},close:()=>e.close()}}function W(e,t,i){let{asker:r,refusal:s}=e,n=a`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(r.server!==null&&r.card===void 0)return a`
${i}
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${n}
</div>`;if(s){let o=a`<button @click=${()=>e.refresh()}>Try again</button>`;return s.code==="bad_card"?o=n:L.includes(s.code)&&(o=a`<a class="button" href=${t.path}>Choose from the list</a>`),a`
<div class="card">
<p class="bad" role="alert">${s.message}</p>
${o}
</div>`}return a`<p class="muted">Looking…</p>`}function A(e){if(e.notice===null)return h;let t=a`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return a`
<div class="card">${I(e.notice)}${e.isWorking?h:t}</div>`}function I({text:e,tone:t}){return a`<p class=${t}>${e}</p>`}function O(e){return P.format(e*1e3)}function V(e,t,i){let r=async n=>{var o;((o=await e.press(n))==null?void 0:o.length)===0&&(i==null||i())},s=t.map(n=>a`
<button class=${n.warning?"danger":""} @click=${()=>r(n)}>
${n.label}
</button>`);return t.length>0?a`<div class="buttons">${s}</div>`:h}function z(e,t,i){var s;let r=i.map(({place:n,name:o,figures:c,color:d,members:l=""})=>a`
<tr>
<td>${n}</td>
<th scope="row">${g({name:o,color:d})}${S(l)}</th>
${c.map(T=>a`<td>${T}</td>`)}
</tr>`);return a`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(s=i[0])!=null&&s.color?"Team":"Player"}</th>
${t.map(n=>a`<th scope="col">${n}</th>`)}
</tr>
</thead>
<tbody>${r}</tbody>
</table>
</div>`}function Z({key:e,at:t,title:i,summary:r,outcome:s},n){return a`
<a href=${n} data-subject=${e} @click=${()=>p.remember("last-opened",e)}>
<strong>${O(t)}</strong>
<bdi>${s}</bdi>
<small class="muted">${i} · ${r}</small>
</a>`}function tt(){let e=`a[data-subject="${p.recall("last-opened")}"]`;return p.remember("last-opened",null),()=>document.querySelector(e)}function et(e,t,i,r,s){let n=c=>{var d;e.choose({[t]:c===1?"":String(c)}),e.app.announce(`Page ${c} of ${r}`),(d=document.getElementById(`${t}-title`))==null||d.focus(),s==null||s()},o=a`
<div class="pager">
<button ?disabled=${i===1} @click=${()=>n(i-1)}>Newer</button>
<span>Page ${i} of ${r}</span>
<button ?disabled=${i===r} @click=${()=>n(i+1)}>Older</button>
</div>`;return r>1?o:h}export{_ as a,C as b,N as c,H as d,I as e,O as f,V as g,z as h,Z as i,tt as j,et as k};

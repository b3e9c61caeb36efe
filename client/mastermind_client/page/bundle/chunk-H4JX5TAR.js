import{A as g,E as y,Ma as I,O as v,R as b,U as C,V as x,Z as S,ba as A,e as o,ea as L,g as f,l as c,o as w,s as $}from"./chunk-YTMG2MSN.js";var T=navigator.languages.find(t=>t.split("-")[0]===$)??$;var O=["unknown_match","no_round","unknown_seat","list_changed","bad_message"],E=c.tr("This browser has no card, so it has no results. If you have played before, your card brings them back."),P=new Intl.DateTimeFormat(T,{dateStyle:"medium",timeStyle:"short"});function Y(t,{up:e,nav:i,title:r,draw:s,withoutCard:n,whyCard:a=E,wayOn:h,start:l}){let m=()=>o`
<div class="results">
<nav>${t.reply&&i?i(t.reply):[M(e),R(t)]}</nav>
<main class="stack">
<h1 tabindex="-1">${r(t.reply)}</h1>
${t.reply?t.remarks.map(_):f}
${t.reply?s(t.reply):W(t,e,n,a,h)}
<div class="top-bar">
${y(t.asker.connection)}
<div role="status">${q(t)}</div>
</div>
</main>
<footer>${x()}</footer>
</div>`,p=!1;return{draw:m,settle:()=>{if(document.title=`${r(t.reply)} · Mastermind`,t.reply&&!p){p=!0;let d=(l==null?void 0:l())??document.querySelector("h1");d==null||d.focus({preventScroll:!0}),d==null||d.scrollIntoView({block:"center"})}},close:()=>t.close()}}function M({label:t,path:e}){return o`<a class="button" href=${e}><span><span aria-hidden="true">← </span>${t}</span></a>`}function R(t){return o`<button @click=${()=>t.showCard("mine")}>${c.tr("My card")}</button>`}function W(t,e,i,r,s){let{asker:n,refusal:a}=t,h=o`
<button class="primary" @click=${()=>t.showCard("type")}>${c.tr("I have a card")}</button>`;if(n.server!==null&&n.card===void 0&&!t.givesCard)return o`
${i}
<div class="card">
<p>${r}</p>
${h}
</div>`;if(a){let l=o`<button @click=${()=>t.refresh()}>${c.tr("Try again")}</button>`;return a.code==="bad_card"?l=h:O.includes(a.code)&&(l=o`<a class="button" href=${e.path}>${c.tr("Choose from the list")}</a>`),o`
<div class="card">
<p class="bad" role="alert">${a.message}</p>
${(s==null?void 0:s(a))??l}
</div>`}return o`<p class="muted">${c.tr("Looking…")}</p>`}function q(t){if(t.notice===null)return f;let e=o`<button class="small" @click=${()=>t.notify(null)}>${c.tr("OK")}</button>`;return o`
<div class="card">${_(t.notice)}${t.isWorking?f:e}</div>`}function _({text:t,tone:e}){return o`<p class=${e}>${t}</p>`}function z(t){return P.format(t*1e3)}function X(t,e,i){let r=async n=>{var a;((a=await t.press(n))==null?void 0:a.length)===0&&(i==null||i())},s=e.map(n=>o`
<button class=${n.warning?"danger":""} @click=${()=>r(n)}>
${n.label}
</button>`);return e.length>0?o`<div class="buttons">${s}</div>`:f}function Z(t,e,i){var s;let r=i.map(({place:n,name:a,figures:h,color:l,members:m=""})=>o`
<tr>
<td>${n||"–"}</td>
<th scope="row">${S({name:a,color:l})}${A(m)}</th>
${h.map(p=>o`<td>${p}</td>`)}
</tr>`);return o`
<div class="places" role="group" aria-label=${t} tabindex="0">
<table>
<thead>
<tr>
<th scope="col">
<span aria-hidden="true">#</span><span class="unseen">${c.trc("in a ranking","Place")}</span>
</th>
<th scope="col">${(s=i[0])!=null&&s.color?c.tr("Team"):c.tr("Player")}</th>
${e.map(n=>o`<th scope="col">${n}</th>`)}
</tr>
</thead>
<tbody>${r}</tbody>
</table>
</div>`}var G="/my/matches",k={text:c.tr("Working on it…"),tone:"plain"},N=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);isClosed=!1;listeners=new w;#t;#e=!1;#i=!1;#r=!1;#s;#n;constructor(e,i,r={}){let{changesOften:s=!1,givesCard:n=!1,afterCardChange:a=G}=r;this.app=e,this.redraw=r.redraw??(()=>e.redraw()),this.givesCard=n,this.#n=a,this.#s=i,this.asker=new v({opened:()=>this.#c(s),failed:this.redraw}),this.listeners.add(window,"close",()=>this.#a(),{capture:!0}),this.listeners.add(window,"storage",()=>this.#o())}close(){this.isClosed=!0,this.listeners.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===k}chosenNumber(e){return Math.max(parseInt(this.choices.get(e)??"")||1,1)}choose(e){for(let[i,r]of Object.entries(e))r?this.choices.set(i,r):this.choices.delete(i);this.#a(),this.redraw()}#a(){history.replaceState(history.state,"",K(location.pathname,this.choices))}refreshQuietly(){!this.#i&&!this.isWorking&&this.asker.connection.isOpen&&this.refresh(this.notice)}async refresh(e=k){let{card:i}=this.asker;if(this.#e=!1,i!==this.#t&&(this.#t=i,this.reply=null),this.refusal=null,this.notice=this.reply&&e,this.redraw(),i===void 0&&!this.givesCard||this.#i)return;let r=this.#s();this.#i=!0;let{replies:s,refusal:n}=await(i===void 0||this.givesCard?this.asker.askAsMe(r):this.asker.ask(r,i));if(this.#i=!1,!this.isClosed){if(i!==this.asker.card||JSON.stringify(r)!==JSON.stringify(this.#s())){await this.refresh();return}this.isWorking&&!this.#r&&(this.notice=null),n!==g&&(this.reply=s.find(a=>!u(a))??null,this.remarks=s.filter(u),this.refusal=n,this.#e=n===null),L(this.redraw)}}async press(e){let i=this.#t;if(i===void 0||this.isWorking||e.warning&&!await I(e)||i!==this.#t)return null;this.notify(k),this.#r=!0;let{replies:r,refusal:s}=await this.asker.ask(e.command,i);if(this.#r=!1,this.isClosed)return null;let n=r.filter(u).map(({text:h})=>h),a=(s==null?void 0:s.message)??n.join(" ");return this.notify(a?{text:a,tone:s?"bad":"plain"}:null),s===g&&(this.#e=!1),r.filter(({type:h})=>h==="file").forEach(b),s?null:r.filter(h=>!u(h))}async showCard(e){await C(e,{onChange:()=>this.app.giveWayTo(this.#n)}),this.redraw()}notify(e){this.notice=e,this.redraw()}#o(){this.asker.card!==this.#t&&this.refresh()}#c(e){this.reply!==null&&this.app.reloadIfStale(),e||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function u({type:t}){return t==="remark"}function K(t,e){let i=e.toString();return i?`${t}?${i}`:t}export{T as a,Y as b,M as c,R as d,q as e,_ as f,z as g,X as h,Z as i,G as j,N as k,K as l};
